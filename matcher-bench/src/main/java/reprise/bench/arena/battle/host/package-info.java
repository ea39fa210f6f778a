/**
 * The code that runs inside the engine's JVM. Orders come in, and results and recordings go out. It
 * may use only the JDK, Robocode and the records of {@code reprise.bench.arena.battle}: nothing
 * else is on that class path.
 */
package reprise.bench.arena.battle.host;
