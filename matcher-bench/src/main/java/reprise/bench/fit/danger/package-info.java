/**
 * Fits our robot's danger model. In: recorded duels in which it is the target. Out: the source file
 * with its weights.
 */
package reprise.bench.fit.danger;
