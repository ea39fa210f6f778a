/** In: a point to go to or to circle. Out: a velocity and a turn. */
package reprise.tactics.internal.steer;
