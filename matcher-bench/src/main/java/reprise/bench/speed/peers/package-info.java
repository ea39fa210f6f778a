/**
 * What the benchmarks compare: frames come in, and matches, paths or an aim go out. A new one
 * implements {@link Contestant} and gets its name in {@link ContestantKind}.
 */
package reprise.bench.speed.peers;
