/** In: the world, where we will be, and a power. Out: a target, and the orders to the gun. */
package reprise.tactics.internal.gun;
