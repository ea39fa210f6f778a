package my;

import java.io.IOException;
import robocode.MessageEvent;

/** A {@link Brawler} that shares its scans. Squad.team has five. */
public class Wingman extends Brawler {
  void see(
      String name, long tick, double x, double y, double heading, double speed, double energy) {
    super.see(name, tick, x, y, heading, speed, energy);
    try {
      broadcastMessage(new Object[] {name, new double[] {tick, x, y, heading, speed, energy}});
    } catch (IOException e) {
      out.println("could not share a scan: " + e);
    }
  }

  /** The scan is a tick old, and may repeat one of our own. The gun sorts that out. */
  public void onMessageReceived(MessageEvent e) {
    Object[] message = (Object[]) e.getMessage();
    String name = (String) message[0];
    double[] scan = (double[]) message[1];
    if (!name.equals(getName())) {
      super.see(name, (long) scan[0], scan[1], scan[2], scan[3], scan[4], scan[5]);
    }
  }
}
