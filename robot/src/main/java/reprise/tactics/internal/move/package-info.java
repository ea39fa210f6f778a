/** In: the world. Out: the order of whichever of our movements suits the moment. */
package reprise.tactics.internal.move;
