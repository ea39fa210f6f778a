/** Recordings and guns come in. Hit rates go out, from virtual bullets and with no engine. */
package reprise.bench.recordings.evaluate;
