export { Controls } from '../guides/controls';
export { CardsFigure, ChoiceFigure, TrickFigure } from '../guides/figures';
export { rulesTexts } from '../guides/messages';
