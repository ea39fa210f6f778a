/** Tank Royale's battle records come in. Turns go out, with headings as in classic Robocode. */
package reprise.bench.recordings.format.royale;
