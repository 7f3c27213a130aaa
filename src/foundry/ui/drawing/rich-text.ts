/** A rich-text field as `<prose-mirror>` needs it: the source to edit, and the enriched HTML to show. */
export async function richText(
  document: Actor | Item,
  source: string,
  secrets = document.isOwner,
): Promise<{ source: string; html: string }> {
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(source, {
    secrets,
    relativeTo: document,
  });
  return { source, html };
}
