export async function openSheet({ sheet }: Actor | Item): Promise<void> {
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}
