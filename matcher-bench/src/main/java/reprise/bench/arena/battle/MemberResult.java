package reprise.bench.arena.battle;

import java.io.Serializable;

/**
 * How one member of a team shot. Only bullets fired while an enemy lived count.
 *
 * @param hits its bullets that hit an enemy
 * @param friendlyHits its bullets that hit a teammate
 * @param friendlyDamage the damage of those bullets, by their power
 * @param friendlyHitsTaken its teammates' bullets that hit it
 */
public record MemberResult(
    String name,
    long shots,
    long hits,
    long friendlyHits,
    double friendlyDamage,
    long friendlyHitsTaken)
    implements Serializable {}
