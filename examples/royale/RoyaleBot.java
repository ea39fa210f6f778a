import dev.robocode.tankroyale.botapi.Bot;
import reprise.royale.Royale;
import reprise.tactics.Pilot;

/** A whole bot for Tank Royale, for duels, melees and teams. */
public class RoyaleBot extends Bot {
  static final Pilot pilot = Pilot.builder().all().build();

  public static void main(String[] args) {
    Royale.warmUp(pilot);
    new RoyaleBot().start();
  }

  @Override
  public void run() {
    Royale.attach(this, pilot);
    while (isRunning()) go();
  }
}
