/** Bullet shielding. In: the world. Out: all orders but the radar's, for as long as it works. */
package reprise.tactics.internal.shield;
