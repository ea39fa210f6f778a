/** Two robots' seasons of one challenge come in. Their difference and a verdict go out. */
package reprise.bench.arena.compare;
