package reprise.tactics.internal.world;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import reprise.gun.Platform;
import reprise.turn.BulletEvent;
import reprise.turn.Round;
import reprise.turn.Scan;
import reprise.turn.Turn;

/** Makes up the turns of a round, and has a world read them. Move us by stepping its body. */
public final class Scene {
  public final World world;
  public double energy = 100;
  public double gunRadians;
  public double gunHeat;
  public double sentryBorder;
  public int others;

  private final List<Scan> scans = new ArrayList<>();
  private final List<BulletEvent> bullets = new ArrayList<>();
  private final List<Report> reports = new ArrayList<>();
  private final List<String> deaths = new ArrayList<>();

  /** We stand at one point. In tick 0 an enemy is seen at each further pair of coordinates. */
  public Scene(Round round, double x, double y, double... enemies) {
    world = new World(round);
    world.me.place(x, y, 0, 0);
    others = round.others();
    for (int i = 0; i < enemies.length; i += 2) {
      scan(i / 2, enemies[i], enemies[i + 1], 0, 0, 100);
    }
    play();
  }

  /** The same on 800 by 600, with nobody else. */
  public static Scene of(double x, double y, double... enemies) {
    return new Scene(round().setOthers(enemies.length / 2), x, y, enemies);
  }

  public static Round round() {
    return new Round(Platform.CLASSIC, 800, 600);
  }

  public static String name(int enemy) {
    return "enemy " + enemy;
  }

  /** What a bullet flies in the turn after a tick. */
  public static Line2D step(Bullet bullet, long tick) {
    double from = (tick - bullet.tick) * bullet.speed();
    double to = from + bullet.speed();
    return new Line2D.Double(
        bullet.x + from * bullet.east, bullet.y + from * bullet.north,
        bullet.x + to * bullet.east, bullet.y + to * bullet.north);
  }

  /** Adds a scan to the next turn. */
  public Scene scan(int enemy, double x, double y, double heading, double velocity, double energy) {
    scans.add(new Scan(name(enemy), x, y, heading, velocity, energy));
    return this;
  }

  /** Adds a bullet that ends where it is in a tick. */
  public Scene end(BulletEvent.Kind kind, int enemy, Bullet bullet, long tick) {
    Line2D step = step(bullet, tick);
    double heading = Math.atan2(bullet.east, bullet.north);
    bullets.add(
        new BulletEvent(kind, name(enemy), step.getX1(), step.getY1(), heading, bullet.power));
    return this;
  }

  /** Adds a teammate's report to the next turn. */
  public Scene report(String sender, Turn turn, double firepower) {
    reports.add(new Report(sender, turn, firepower, true, true));
    return this;
  }

  public Scene kill(int enemy) {
    deaths.add(name(enemy));
    others--;
    return this;
  }

  /** Plays the next tick. */
  public World play() {
    return playAt(world.tick() + 1);
  }

  public World playAt(long tick) {
    Turn turn =
        new Turn(tick).setGun(gunRadians, gunHeat).setOthers(others).setSentryBorder(sentryBorder);
    turn.setBody(
        world.me.x(), world.me.y(), world.me.headingRadians(), world.me.velocity(), energy);
    scans.forEach(turn::addScan);
    bullets.forEach(turn::addBullet);
    deaths.forEach(turn::addDeath);
    world.read(turn, reports);
    List.of(scans, bullets, deaths, reports).forEach(List::clear);
    return world;
  }
}
