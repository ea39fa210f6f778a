/** What the engine's API does not offer, and so is reached by reflection in the child JVM. */
package reprise.bench.arena.battle.host.reflect;
