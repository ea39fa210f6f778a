package reprise.royale;

import dev.robocode.tankroyale.botapi.Bot;
import reprise.turn.Orders;

/**
 * Hands each turn's orders to a bot. The game goes on with an order until it gets another, so an
 * order that the pilot does not repeat is taken back. That is done once, and then the part is left
 * to the bot's own code.
 */
final class Controls {
  private final Bot bot;
  private Orders last = new Orders();

  Controls(Bot bot) {
    this.bot = bot;
  }

  /** A part with no order has 0 in all its numbers. */
  void obey(Orders orders) {
    if (orders.firepower() > 0 || last.firepower() > 0) {
      bot.setFire(orders.firepower());
    }
    if (orders.drives() || last.drives()) {
      bot.setTargetSpeed(orders.velocity());
      bot.setTurnRate(leftDegrees(orders.turnRadians()));
    }
    if (orders.turnsGun() || last.turnsGun()) {
      bot.setAdjustGunForBodyTurn(true);
      bot.setFireAssist(false);
      bot.setGunTurnRate(leftDegrees(orders.gunTurnRadians()));
    }
    if (orders.turnsRadar() || last.turnsRadar()) {
      bot.setAdjustRadarForBodyTurn(true);
      bot.setAdjustRadarForGunTurn(true);
      bot.setRadarTurnRate(leftDegrees(orders.radarTurnRadians()));
    }
    last = orders;
  }

  private static double leftDegrees(double rightRadians) {
    return -Math.toDegrees(rightRadians);
  }
}
