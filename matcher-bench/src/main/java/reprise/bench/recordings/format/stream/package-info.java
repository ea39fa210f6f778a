/** A record's bytes come in. They go out to its parser, bounded and fit to be read. */
package reprise.bench.recordings.format.stream;
