package my;

import robocode.BulletHitEvent;

/** Prints whom each of its bullets hits. */
public class Mate extends Champion {
  @Override
  public void onBulletHit(BulletHitEvent hit) {
    out.println(isTeammate(hit.getName()) ? "hit a teammate" : "hit an enemy");
  }
}
