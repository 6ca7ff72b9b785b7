import { TASKS } from '../../pack/taxonomy';
import { CHART_TYPES } from '../vocabulary';
import type { Prompts } from './prompts-en';

const LINES =
  '每行只写一个 JSON 对象，不要写其他内容。键名和类别名保持英文，正文用中文，格式如下：';
const NONE = '如果一个也没有，就回复 []。';
const TIMES = '"start_s": 秒数, "end_s": 秒数';

const QUESTION_RULES = `- 必须看过视频才能作答，单凭常识或一般知识答不出来。
- 每道题独立成题，题干不得包含答案，也不要提到这些材料、画面或画面编号。
- 干扰项取自同一段视频：视频里出现过、但放在这里不对的人物、地点、事件或动机。干扰项的长度和具体程度要与答案相当，不加字母编号，也不用“以上都对”。`;

const QUESTION_FORMS = (more: string): string =>
  `{"type": "truefalse", "question": "需要判断的说法", "answer": true 或 false${more}}
{"type": "choice", "question": "…", "answer": "正确选项", "distractors": ["…", "…", "…"]${more}}
{"type": "open", "question": "…", "answer": "一两句话"${more}}`;

const FACT_TYPES = `Value（单个数值）、Proportion（占比）、Difference（比较）、Distribution（分布）、Trend（随时间的变化）、Rank（排序）、Aggregation（总和、均值或计数）、Association（两个指标的关联）、Extreme（最高或最低）、Categorization（哪些对象属于某一类）`;

export const CHINESE: Prompts = {
  frames: (times) => `以上图片是视频在下列时刻（单位：秒）的画面：${times}。`,
  headings: {
    theme: '主题',
    characters: '人物',
    subtitles: '字幕（时间单位：秒）',
    events: '已标注的事件和人物',
    spans: '陈述所依据的片段',
    statement: '陈述',
    task: '考查内容',
    asked: '已有的题目，不要重复',
    insights: '数据洞察',
    records: '记录',
    groups: '相互关联的记录',
    question: '题目',
    reason: '审核意见',
  },

  quiz: (
    count,
  ) => `请出 ${count} 道题，检验观众是否看懂了这段视频。题目要覆盖开头、中段和结尾，多问原因、动机和转折，少问细枝末节。以单选题为主，另含一道判断题和一道问答题。
${QUESTION_RULES}
- 为每道题给出能证明答案的片段的起止时间。
- 为每道题选一个最合适的任务类别，没有合适的就填 ""：${TASKS.map(({ name }) => name).join('; ')}。
${LINES}
${QUESTION_FORMS(`, "task": "…", ${TIMES}`)}`,

  transform: (
    claimIsTrue,
  ) => `上面的陈述符合剧情。请把它改写成三道题，答案都要能由这条陈述得出：一道判断题、一道单选题、一道问答题。
${QUESTION_RULES}
- ${claimIsTrue ? '判断题的说法应当正确，但措辞要与陈述不同。' : '判断题的说法应当错误：把陈述中的一个细节换成视频里的另一个细节。'}
${LINES}
${QUESTION_FORMS('')}`,

  revise: `上面的题目被审核人退回了。请按审核意见修改，题型和考查内容保持不变。
${QUESTION_RULES}
只回复一个 JSON 对象，键名保持英文，正文用中文，按题型选用下列格式之一：
${QUESTION_FORMS('')}`,

  narrative: `这是一段数据视频，即用动态图表讲述的故事。请就它的叙事方式，为下列每一类各出一道单选题；视频不支持的类别可以跳过。
- VIS-to-topic：描述一张图表，问它要说明什么。
- Topic-to-VIS：指出视频的一个观点，问它由哪张图表或哪个画面呈现。
- Logical：问视频为什么从一张图表转到下一张。
- Title：问哪个标题或主题最能概括整段视频。
- Attitude：问视频对所讲的话题持什么态度。
${QUESTION_RULES}
${LINES}
{"kind": "五个类别名之一", "question": "…", "answer": "正确选项", "distractors": ["…", "…", "…"], ${TIMES}}`,

  clips: `请列出这段视频中的图表片段。同一张图表持续出现的一段算一个片段，不论它有什么动画；图表的数据或类型变了，就另起一个片段。没有图表的部分不要列。${NONE}
${LINES}
{"title": "图表展示的内容", "chart_type": "${CHART_TYPES.join(', ')} 或其他英文名称", ${TIMES}}`,

  visualInsights: (
    title,
  ) => `这些画面展示的是同一张图表${title ? `：${title}` : ''}。请列出至多六条仅凭画面就能读出的数据洞察，例如数值、趋势和排名。每条是一个短句，写明指标、对象以及带单位的数字。只写看得清的内容，不要估计，也不要补充画面之外的知识。${NONE}
事实类型有：${FACT_TYPES}。
${LINES}
{"insight": "…", "fact_type": "…", ${TIMES}}`,

  subtitleInsights: `请列出这些字幕讲到的数据洞察，包括确切的数字，也包括用文字表达的趋势、比较和变化。每条是一个能独立看懂的句子，数字和单位照原话保留，起止时间取自讲到它的那几行字幕。不要添加字幕没有说的内容。${NONE}
事实类型有：${FACT_TYPES}。
${LINES}
{"insight": "…", "fact_type": "…", ${TIMES}}`,

  formalise: `请把每条带编号的洞察整理成记录。一条洞察含有多个数字时，每个数字各写一条记录。
- type：${FACT_TYPES}。
- parameters：这条事实断言的内容，例如数字、方向或次序。
- value 和 unit：其中的那个数，写成带正负号的 JSON 数字，没有就写 null。“300 万人”写成 3000000 和 "人"，“40%”写成 40 和 "%"。
- measure：被度量的指标，沿用视频里的说法。
- 对象分三部分，不适用的填 ""。context：数据的限定条件，例如年份或地点；breakdown：数据按什么划分；focus：这条事实针对的群体。
指标、单位或对象相同的记录，用词必须完全一致。
${LINES}
{"insight": 洞察的编号, "description": "…", "type": "…", "parameters": "…", "value": 数字或 null, "unit": "…", "measure": "…", "context": "…", "breakdown": "…", "focus": "…"}`,

  crossFrame: `请出至多五道题，每道题都要用到视频中不同时刻的记录，并且只能用上面列在同一组里的记录。按运算的先后顺序列出记录编号：
- difference：第一条减第二条。sum、mean：两条或更多条的和、均值。这些运算要求单位相同。
- ratio：第一条除以第二条。
- percent_change：从第一条到第二条变化的百分比，下降为负。
- direction：从第一条到第二条是上升还是下降。
- lookup：第一条只用来确定时刻或群体，答案是第二条的数值。
题干不得透露记录的数值，并且要说明答案的单位。${NONE}
${LINES}
{"question": "…", "operation": "…", "records": [编号], "answer": 一个数字，或 "上升"、"下降"、"不变"}`,
  rounding: '结果保留两位小数。',
  direction: '请回答上升、下降或不变。',

  cloze: `请从这些带编号的字幕中选出至多四段加以遮盖，让观众根据画面和前后的字幕还原旁白。每段是连续的一到三行，意思完整，与数据有关，并且没有在别处重复；各段不得相邻。为每段加上标签：
- data insight：陈述数据所显示的内容，例如数字、趋势或比较。
- data context：交代数据的背景、原因或意义。
${NONE}
${LINES}
{"first_line": 行号, "last_line": 行号, "label": "data insight" 或 "data context"}`,
};
