/**
 * Searches for better values of a gun's or a robot's constants. In: its classes, and recordings or
 * a challenge. Out: values to paste, and a verdict from what the search did not see.
 */
package reprise.bench.tune;
