/** In: when each enemy was last seen. Out: the turn of the radar. */
package reprise.tactics.internal.radar;
