/**
 * Names the constants that {@code reprise tune} may change. In: a name, a default and a range. Out:
 * the default. Stable API.
 */
package reprise.tuning;
