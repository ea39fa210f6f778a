/**
 * The adapter for classic Robocode. In: the engine's events. Out: calls of its setters, and
 * painting. Stable API.
 */
package reprise.classic;
