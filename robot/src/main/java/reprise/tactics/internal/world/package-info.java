/** In: turns. Out: what we know of the round, which is all that the tactics share. */
package reprise.tactics.internal.world;
