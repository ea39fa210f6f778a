/** A robot and a published ranking come in. Its APS, estimated from a sample, goes out. */
package reprise.bench.arena.rank;
