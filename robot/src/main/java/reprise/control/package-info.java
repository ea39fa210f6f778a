/** Robots with a known behaviour, which prove that the battle harness reports what happens. */
package reprise.control;
