/**
 * What is known of enemies in general. In: the numbers that {@code reprise fit gun} wrote. Out: the
 * features' curves, and the weights that a metric starts from.
 */
package reprise.internal.model;
