/** In: a saved file. Out: what was noted of an enemy in earlier battles, and the file anew. */
package reprise.tactics.internal.notes;
