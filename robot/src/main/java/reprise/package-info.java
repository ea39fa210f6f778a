/** Our robot. It is a pilot with all the tactics. */
package reprise;
