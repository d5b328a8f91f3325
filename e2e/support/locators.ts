const byRole = (role) => (scope, name: string) => scope.getByRole(role, { name, exact: true });

export const button = byRole('button');
export const slider = byRole('slider');
export const group = byRole('group');
