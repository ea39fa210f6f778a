/**
 * The adapter for Robocode Tank Royale. In: the bot API's events. Out: calls of its setters, and
 * painting. Stable API.
 */
package reprise.royale;
