/** Melee surfing. In: the enemies' places and shots. Out: the order for the safest point. */
package reprise.tactics.internal.melee;
