/**
 * Fits the gun's models. In: recordings of duels. Out: the source of {@code FittedGuns}, or what
 * each part of a model gains on robots that were not fitted.
 */
package reprise.bench.fit.gun;
