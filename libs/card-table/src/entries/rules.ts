export { Article, Controls, Examples, Sums, useArticle } from '../guides/article';
export { CardsFigure, ChoiceFigure, TrickFigure } from '../guides/figures';
export { rulesTexts } from '../guides/messages';
