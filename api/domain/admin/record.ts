import { type Context, type RequestContext, requireAdmin } from '../context.js';
import { findPage, type Page, type PageRequest } from '../paging.js';
import { type ActionDetails, AdminAction, type AdminActionType } from './admin-action.js';

/** A request, or the operator at the command line, whose access to the database is their authority. */
export type AdminContext = RequestContext | (Context & { isOperator: true });

/** Also the check that the caller is an admin, so no admin action can go unrecorded or unauthorised. */
export async function recordAdminAction(
  tx: AdminContext,
  type: AdminActionType,
  target: string,
  details: ActionDetails,
): Promise<void> {
  const admin = 'isOperator' in tx ? null : requireAdmin(tx);
  await tx.db.insert(AdminAction, { adminId: admin?.id, adminName: admin?.nickname, type, target, details });
}

export function listAdminActions(ctx: RequestContext, page: PageRequest): Promise<Page<AdminAction>> {
  requireAdmin(ctx);
  return findPage(ctx, AdminAction, page, { order: { id: 'DESC' } });
}
