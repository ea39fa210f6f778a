/** In: the enemy's waves, and the bullets seen on them. Out: where a wave's bullet may be. */
package reprise.tactics.internal.danger;
