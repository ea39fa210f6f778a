/** All that works on recordings, with no engine: their formats, hit rates and the page. */
package reprise.bench.recordings;
