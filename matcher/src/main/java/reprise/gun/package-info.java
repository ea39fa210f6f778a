/** The gun that a robot holds: start at {@link reprise.gun.PatternGun}. Stable API. */
package reprise.gun;
