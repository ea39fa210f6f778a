package reprise.tactics.internal.world;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reprise.turn.BulletEvent;

/** The teammates that report to us: the newest report of each, and its bullets. */
public final class Team {
  /** A teammate that has skipped a few turns still counts as reporting. */
  private static final int SILENT_TICKS = 6;

  /** One teammate. Its bullets fly on after its death. */
  public static final class Member {
    public final OwnBullets bullets = new OwnBullets();
    private Report report;

    private Member(Report report) {
      this.report = report;
    }

    /** Returns its newest report. */
    public Report report() {
      return report;
    }
  }

  private final List<Member> members = new ArrayList<>();
  private final List<Member> reporting = new ArrayList<>();

  Team() {}

  /** Returns all that have reported in this round. */
  public List<Member> members() {
    return members;
  }

  /** Returns those that live, and have reported lately. */
  public List<Member> reporting() {
    return reporting;
  }

  /** Returns whether a teammate lives and has reported lately. */
  public boolean reports(String name) {
    return find(reporting, name) != null;
  }

  /** Returns whether such a teammate gets out of the way of our bullets. */
  public boolean dodges(String name) {
    Member member = find(reporting, name);
    return member != null && member.report.dodges;
  }

  /** Takes a report, and returns whether it is new. The game repeats one in each skipped turn. */
  boolean add(Report report) {
    Member member = find(members, report.sender);
    if (member == null) {
      member = new Member(report);
      members.add(member);
    } else if (report.turn.tick() <= member.report.turn.tick()) {
      return false;
    }
    member.report = report;
    if (!reporting.contains(member)) {
      reporting.add(member);
    }
    for (BulletEvent bullet : report.turn.bullets()) {
      if (OwnBullets.isOurs(bullet)) {
        member.bullets.onSpent(bullet, report.turn.tick());
      }
    }
    if (report.firepower > 0) {
      member.bullets.add(report.turn, report.firepower);
    }
    return true;
  }

  void bury(String name) {
    reporting.remove(find(reporting, name));
  }

  void forgetSilent(long tick) {
    for (int i = reporting.size() - 1; i >= 0; i--) {
      if (tick - reporting.get(i).report.turn.tick() > SILENT_TICKS) {
        reporting.remove(i);
      }
    }
  }

  private static @Nullable Member find(List<Member> among, String name) {
    for (int i = 0; i < among.size(); i++) {
      if (among.get(i).report.sender.equals(name)) {
        return among.get(i);
      }
    }
    return null;
  }
}
