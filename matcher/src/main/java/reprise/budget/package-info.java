/** Times a robot's turns. Stable API. */
package reprise.budget;
