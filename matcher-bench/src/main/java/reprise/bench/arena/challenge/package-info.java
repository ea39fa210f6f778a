/** A challenge file and a robot come in. Saved battles and a score with its error go out. */
package reprise.bench.arena.challenge;
