/** Robots and a setup come in. The real engine fights, in a child JVM, and a result goes out. */
package reprise.bench.arena.battle;
