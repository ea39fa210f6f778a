/** A path comes in, and is unpacked. The reader for its format goes out. */
package reprise.bench.recordings.format.load;
