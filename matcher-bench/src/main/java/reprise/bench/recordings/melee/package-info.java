/** A whole recorded battle comes in. The hits of guns that watch all its robots go out. */
package reprise.bench.recordings.melee;
