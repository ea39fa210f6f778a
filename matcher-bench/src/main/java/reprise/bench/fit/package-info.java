/** What the fits of the gun and of the danger model share: the optimiser, and the writer. */
package reprise.bench.fit;
