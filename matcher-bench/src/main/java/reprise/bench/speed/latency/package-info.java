/** The gun or a case comes in. A histogram of the time of every tick goes out. */
package reprise.bench.speed.latency;
