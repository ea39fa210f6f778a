/** Real or made-up movement comes in. The cases and the frames that a benchmark runs go out. */
package reprise.bench.speed.workload;
