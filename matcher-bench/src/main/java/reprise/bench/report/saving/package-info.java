/** In: recordings. Out: the page on what a saved gun is worth in the next battle. */
package reprise.bench.report.saving;
