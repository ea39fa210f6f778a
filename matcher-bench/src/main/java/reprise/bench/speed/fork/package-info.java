/**
 * A main class comes in, and what it printed in a fresh JVM goes out, with the facts that a time is
 * judged by: the machine, its turn limit and the thread's counters.
 */
package reprise.bench.speed.fork;
