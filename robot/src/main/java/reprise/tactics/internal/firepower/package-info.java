/** In: the world, and how sure the gun is. Out: the power of the next shot. */
package reprise.tactics.internal.firepower;
