export const reviewView = () => null;
